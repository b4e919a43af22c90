/* JavaScript cannot make a C function pointer, so the module has one that leads to an import. */
#include <gridplay/rng.h>

#ifdef __wasm__
__attribute__((import_module("gridplay"), import_name("drawOwn"))) uint32_t draw_own(void *context);

__attribute__((export_name("create_own_generator"))) gp_status create_own_generator(gp_rng **rng)
{
    gp_rng_def def;
    gp_rng_def_init(&def);
    def.next = draw_own;
    return gp_rng_create_from_def(&def, rng, NULL);
}
#endif
