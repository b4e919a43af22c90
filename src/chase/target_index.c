/* Who is after whom: a hash table of linked lists of chasers, by target and profile. */
#include "chase.h"

enum {
    FEWEST_FOR_A_FIELD = 8
};

static int32_t *chaser_bucket(const gp_chase *chase, int32_t key, int32_t profile)
{
    uint32_t hash = ((uint32_t)key * 256 + (uint32_t)profile) * 0x9E3779B1U;
    return &chase->buckets[(hash ^ hash >> 16) & chase->bucket_mask];
}

/* Points a chaser's neighbours in its list at other chasers. */
static void relink_chasers(gp_chase *chase, const gpi_chaser_links *links, int32_t as_next,
                           int32_t as_previous)
{
    if (links->previous >= 0) {
        chase->links[links->previous].next = as_next;
    } else {
        *chaser_bucket(chase, links->key, links->profile) = as_next;
    }
    if (links->next >= 0) {
        chase->links[links->next].previous = as_previous;
    }
}

static void count_chaser(gp_chase *chase, const gpi_chaser *chaser, int32_t change)
{
    chase->after_members_count += chaser->flags & GPI_CHASER_AFTER_MEMBERS ? change : 0;
    chase->idle_count += chaser->flags & GPI_CHASER_IS_IDLE ? change : 0;
    chase->base.watches_all = chase->after_members_count > 0;
    if (chaser->flags & GPI_CHASER_AFTER_ONE) {
        chase->main_id = chase->main_count == 0 && change > 0 ? chaser->target_id : chase->main_id;
        chase->main_count =
            gpi_max(chase->main_count + (chaser->target_id == chase->main_id) * change, 0);
    }
    chase->many_key = 0;
}

void gpi_target_index_add(gp_chase *chase, int32_t index, int32_t profile)
{
    if (!memchr(chase->profiles, profile, (size_t)chase->profile_count)) {
        chase->profiles[chase->profile_count++] = (uint8_t)profile;
    }
    gpi_chaser_links *links = &chase->links[index];
    links->key = gpi_chaser_key(gpi_chaser_at(chase, index));
    links->profile = profile;
    links->next = *chaser_bucket(chase, links->key, profile);
    links->previous = -1;
    relink_chasers(chase, links, index, index);
    const gpi_chaser *chaser = gpi_chaser_at(chase, index);
    count_chaser(chase, chaser, 1);
    if (gpi_chaser_picks_target(chaser)) {
        int32_t row = gpi_behaviour_row_at(&chase->base, index);
        chase->target_teams |= UINT32_C(1) << chaser->team;
        chase->own_teams |= UINT32_C(1) << gpi_crowd_member(chase->base.crowd, row)->team;
    }
}

void gpi_target_index_remove(gp_chase *chase, int32_t index)
{
    const gpi_chaser_links *links = &chase->links[index];
    relink_chasers(chase, links, links->next, links->previous);
    count_chaser(chase, gpi_chaser_at(chase, index), -1);
}

void gpi_target_index_move(gp_chase *chase, int32_t from, int32_t to)
{
    chase->links[to] = chase->links[from];
    relink_chasers(chase, &chase->links[to], to, to);
}

void gpi_target_index_rebuild(gp_chase *chase)
{
    memset(chase->buckets, -1, (chase->bucket_mask + (size_t)1) * sizeof *chase->buckets);
    chase->after_members_count = chase->idle_count = chase->profile_count = chase->main_count = 0;
    chase->target_teams = chase->own_teams = 0;
    chase->base.watches_all = false;
    for (int32_t index = 0; index < chase->base.count; index++) {
        int32_t row = gpi_behaviour_row_at(&chase->base, index);
        gpi_target_index_add(chase, index, gpi_crowd_member(chase->base.crowd, row)->profile);
    }
}

void gpi_visit_chasers_of(gp_chase *chase, gp_id id, gpi_chaser_visit *visit)
{
    for (int32_t i = 0; i < chase->profile_count && chase->base.watches_all; i++) {
        int32_t next = *chaser_bucket(chase, id, chase->profiles[i]);
        for (int32_t index = next; index >= 0; index = next) {
            const gpi_chaser_links *links = &chase->links[index];
            next = links->next;
            if (links->key == id && links->profile == chase->profiles[i]) {
                visit(chase, index);
            }
        }
    }
}

bool gpi_target_has_many_chasers(gp_chase *chase, int32_t index, int32_t profile)
{
    int32_t key = gpi_chaser_key(gpi_chaser_at(chase, index));
    if (key == chase->many_key && profile == chase->many_profile && key != 0) {
        return true;
    }
    int32_t count = 0;
    int32_t other = *chaser_bucket(chase, key, profile);
    for (; other >= 0 && count < FEWEST_FOR_A_FIELD; other = chase->links[other].next) {
        count += chase->links[other].key == key && chase->links[other].profile == profile;
    }
    if (count == FEWEST_FOR_A_FIELD) {
        chase->many_key = key;
        chase->many_profile = profile;
    }
    return count == FEWEST_FOR_A_FIELD;
}

void gpi_chaser_wake(gp_chase *chase, int32_t index)
{
    gpi_chaser *chaser = gpi_chaser_at(chase, index);
    if (!(chaser->flags & GPI_CHASER_IS_IDLE)) {
        return;
    }
    gp_walkers *crowd = chase->base.crowd;
    int32_t row = gpi_behaviour_row_at(&chase->base, index);
    const gpi_member *member = gpi_crowd_member(crowd, row);
    gpi_crowd_touch(crowd, row);
    gpi_chaser_set_idle(chase, chaser, false);
    if (member->due == GPI_NEVER && member->state == GP_WALKER_STANDING) {
        gpi_member_pause(crowd, row, gpi_crowd_now(crowd) + 1); /* an alarm would bar a stride */
    } else {
        gpi_member_set_alarm(crowd, row, gpi_crowd_now(crowd));
    }
}
