/* The pieces of a sector: its connected components, by two-way steps that stay inside it. */
#ifndef GPI_PIECES_H
#define GPI_PIECES_H

#include "regions.h"

/* The links between one piece and another, of any sector. */
typedef struct gpi_piece_edge {
    int32_t sector;
    uint8_t piece, other_piece;
    uint8_t ways; /* bit GPI_LEAVING, bit GPI_ENTERING, or both */
} gpi_piece_edge;

/* The numbers that end in `_at` are versions of the sectors, or 0 for never. */
typedef struct gpi_sector_pieces {
    uint64_t labelled_at;
    uint64_t linked_at; /* when the edges were last known to be right */
    uint64_t numbered_at;
    int32_t count;
    int32_t first_node; /* as of `numbered_at`; see regions.c */
    gpi_array edges;    /* in order of piece, then of the other's sector and piece */
} gpi_sector_pieces;

void gpi_pieces_relabel(gpi_regions *regions, int32_t sector);

/* Brings a sector's labels up to date. The sectors have caught up. */
static inline void gpi_pieces_label(gpi_regions *regions, int32_t sector)
{
    if (!gpi_sector_is_current(&regions->sectors, sector, regions->pieces[sector].labelled_at)) {
        gpi_pieces_relabel(regions, sector);
    }
}

/* Brings a labelled sector's edges up to date, and the labels that they name. False if memory runs
 * out. */
bool gpi_pieces_link(gpi_regions *regions, int32_t sector);

/* The place of a piece's first edge, or of the first after it. */
int32_t gpi_pieces_first_edge(const gpi_sector_pieces *pieces, int piece);

#endif
