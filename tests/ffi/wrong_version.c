/* A library from the future, which every binding must refuse. */
#include <gridplay/common.h>

int32_t gp_version(void)
{
    return 990203;
}
