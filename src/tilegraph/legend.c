#include "legend.h"

static gp_status check_legend_entry(const gp_legend_entry *entry, int index, gp_error *error)
{
    static const char names[3][8] = {"cost", "terrain", "marker"};
    const int32_t values[3] = {entry->cost, entry->terrain, entry->marker};
    for (int i = 0; i < 3; i++) {
        if (values[i] < 0 || values[i] > UINT8_MAX) {
            return GPI_INVALID(error, "legend[%d].%s is %d: it must be from 0 to 255", index,
                               names[i], (int)values[i]);
        }
    }
    if (entry->last_id != 0 && entry->last_id < entry->id) {
        return GPI_INVALID(error, "legend[%d].last_id is %d: it must be 0, or at least its id",
                           index, (int)entry->last_id);
    }
    return GP_STATUS_OK;
}

gp_status gpi_legend_init(gpi_legend *legend, const gp_grid_def *def, bool is_needed,
                          gp_error *error)
{
    legend->entries = def->legend;
    legend->count = def->legend_count;
    memset(legend->numbers, 0, sizeof legend->numbers);
    if (legend->count > GP_MAX_LEGEND) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE, "legend_count is %d: the limit is %d",
                        (int)legend->count, GP_MAX_LEGEND);
    }
    if (legend->count < 0 || (legend->count == 0 && is_needed)) {
        return GPI_INVALID(error, "legend_count is %d: a legend must say what the tiles mean",
                           (int)legend->count);
    }
    if (legend->count > 0 && !legend->entries) {
        return GPI_INVALID(error, "legend is NULL, and legend_count is %d", (int)legend->count);
    }
    gp_status status = GP_STATUS_OK;
    for (int i = 0; i < legend->count && status == GP_STATUS_OK; i++) {
        status = check_legend_entry(&legend->entries[i], i, error);
    }
    return status;
}

const gp_legend_entry *gpi_legend_search(gpi_legend *legend, int32_t id)
{
    for (int32_t number = legend->count; number > 0; number--) {
        const gp_legend_entry *entry = &legend->entries[number - 1];
        if (id >= entry->id && id <= (entry->last_id != 0 ? entry->last_id : entry->id)) {
            legend->ids[(uint32_t)id % 512] = id;
            legend->numbers[(uint32_t)id % 512] = (uint16_t)number;
            return entry;
        }
    }
    return NULL;
}

gp_status gpi_text_open(gpi_text *text, const void *bytes, size_t size, gp_error *error)
{
    const uint8_t *first = bytes;
    *text = (gpi_text){.rest = first, .end = first + size};
    if (size >= 2 && (memcmp(first, "\xFF\xFE", 2) == 0 || memcmp(first, "\xFE\xFF", 2) == 0)) {
        return GPI_BAD_TEXT(error, "line 1, column 1: the text is UTF-16: save it as UTF-8");
    }
    text->rest += size >= 3 && memcmp(first, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    return GP_STATUS_OK;
}

bool gpi_text_next_line(gpi_text *text, bool trims)
{
    while (text->rest < text->end) {
        const uint8_t *at = text->start = text->rest;
        const uint8_t *stop = at;
        const uint64_t each = UINT64_MAX / 255;
        while (text->end - stop >= 8 &&
               !((gpi_load64(stop) - ('\r' + 1) * each) & ~gpi_load64(stop) & 0x80 * each)) {
            stop += 8; /* none of them is as low as a line's end */
        }
        while (stop < text->end && *stop != '\n' && *stop != '\r') {
            stop++;
        }
        bool is_crlf = text->end - stop >= 2 && stop[0] == '\r' && stop[1] == '\n';
        text->rest = stop + (stop < text->end) + is_crlf;
        text->number++;
        while (trims && at < stop && gpi_is_blank(*at)) {
            at++;
        }
        while (trims && stop > at && gpi_is_blank(stop[-1])) {
            stop--;
        }
        text->at = at;
        text->stop = stop;
        if (!trims || at < stop) {
            return true;
        }
    }
    text->start = NULL;
    return false;
}

gp_status gpi_text_check_size(const gpi_text *text, int64_t width, int64_t height, gp_error *error)
{
    if (width > GP_MAX_SIDE || height > GP_MAX_SIDE || width * height > GP_MAX_TILES) {
        return GPI_FAIL(error, GP_STATUS_TOO_LARGE,
                        "line %llu: the map is past the limit of %d a side and %d tiles",
                        text->number, GP_MAX_SIDE, GP_MAX_TILES);
    }
    return GP_STATUS_OK;
}

gp_status gpi_graph_read(gpi_map_reader *reader, const gp_grid_def *def, const void *data,
                         size_t size, gp_tilegraph **graph, gp_error *error)
{
    if (graph) {
        *graph = NULL;
    }
    if (!graph || !def || !data) {
        return GPI_INVALID(error, "%s is NULL", !graph ? "graph" : !def ? "def" : "text or ids");
    }
    gp_grid_def own = *def;
    gp_status status = gpi_graph_begin(def->allocator, graph, error);
    if (status == GP_STATUS_OK) {
        status = reader(*graph, &own, data, size, error);
    }
    return gpi_graph_finish(graph, status);
}
