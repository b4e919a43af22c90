/* Random sequences of calls: see driver/driver.h. */
#include "driver/driver.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    drive(data, size);
    return 0;
}
