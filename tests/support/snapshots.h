/* Snapshots of any handle, for tests. Include test.h first. */
#ifndef SNAPSHOTS_H
#define SNAPSHOTS_H

#include <gridplay/common.h>

typedef struct saved_bytes {
    uint8_t *bytes; /* for free() */
    size_t size;
} saved_bytes;

/* SAVE(gp_rng_save, rng, &saved) */
#define SAVE(save, handle, saved)                                               \
    do {                                                                        \
        assert_ok(save(handle, NULL, 0, &(saved)->size));                       \
        (saved)->bytes = malloc((saved)->size);                                 \
        assert_ok(save(handle, (saved)->bytes, (saved)->size, &(saved)->size)); \
    } while (0)

enum {
    SNAPSHOT_HEADER_SIZE = 16,
    SNAPSHOT_CHECKSUM_SIZE = 8
};

/* Makes the stated size and the checksum right again after the bytes were tampered with. */
void reseal_snapshot(uint8_t *bytes, size_t size);

#endif
