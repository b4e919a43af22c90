/* Written by examples/ffi/generate.py from the public headers. Do not edit. */
/* clang-format off */
#include <gridplay/gridplay.h>

/* The module builds only if C lays out its structs as api.js expects. */
#ifdef __wasm__

_Static_assert(sizeof(gp_error) == 160, "");
_Static_assert(offsetof(gp_error, message) == 0, "");

_Static_assert(sizeof(gp_vec2) == 8, "");
_Static_assert(offsetof(gp_vec2, x) == 0, "");
_Static_assert(offsetof(gp_vec2, y) == 4, "");

_Static_assert(sizeof(gp_vec3) == 12, "");
_Static_assert(offsetof(gp_vec3, x) == 0, "");
_Static_assert(offsetof(gp_vec3, y) == 4, "");
_Static_assert(offsetof(gp_vec3, z) == 8, "");

_Static_assert(sizeof(gp_allocator) == 12, "");
_Static_assert(offsetof(gp_allocator, allocate) == 0, "");
_Static_assert(offsetof(gp_allocator, release) == 4, "");
_Static_assert(offsetof(gp_allocator, context) == 8, "");

_Static_assert(sizeof(gp_rng_def) == 32, "");
_Static_assert(offsetof(gp_rng_def, seed) == 0, "");
_Static_assert(offsetof(gp_rng_def, stream) == 8, "");
_Static_assert(offsetof(gp_rng_def, next) == 16, "");
_Static_assert(offsetof(gp_rng_def, context) == 20, "");
_Static_assert(offsetof(gp_rng_def, allocator) == 24, "");

_Static_assert(sizeof(gp_legend_entry) == 28, "");
_Static_assert(offsetof(gp_legend_entry, id) == 0, "");
_Static_assert(offsetof(gp_legend_entry, last_id) == 4, "");
_Static_assert(offsetof(gp_legend_entry, solid) == 8, "");
_Static_assert(offsetof(gp_legend_entry, opaque) == 12, "");
_Static_assert(offsetof(gp_legend_entry, cost) == 16, "");
_Static_assert(offsetof(gp_legend_entry, terrain) == 20, "");
_Static_assert(offsetof(gp_legend_entry, marker) == 24, "");

_Static_assert(sizeof(gp_grid_def) == 84, "");
_Static_assert(offsetof(gp_grid_def, width) == 0, "");
_Static_assert(offsetof(gp_grid_def, height) == 4, "");
_Static_assert(offsetof(gp_grid_def, shape) == 8, "");
_Static_assert(offsetof(gp_grid_def, corners) == 12, "");
_Static_assert(offsetof(gp_grid_def, hex_layout) == 16, "");
_Static_assert(offsetof(gp_grid_def, plane) == 20, "");
_Static_assert(offsetof(gp_grid_def, tile_size) == 24, "");
_Static_assert(offsetof(gp_grid_def, origin) == 28, "");
_Static_assert(offsetof(gp_grid_def, allocator) == 40, "");
_Static_assert(offsetof(gp_grid_def, wrap_x) == 44, "");
_Static_assert(offsetof(gp_grid_def, wrap_y) == 48, "");
_Static_assert(offsetof(gp_grid_def, row_spacing) == 52, "");
_Static_assert(offsetof(gp_grid_def, column_spacing) == 56, "");
_Static_assert(offsetof(gp_grid_def, hex_side) == 60, "");
_Static_assert(offsetof(gp_grid_def, isometric) == 64, "");
_Static_assert(offsetof(gp_grid_def, y_up) == 68, "");
_Static_assert(offsetof(gp_grid_def, unit_diagonals) == 72, "");
_Static_assert(offsetof(gp_grid_def, legend) == 76, "");
_Static_assert(offsetof(gp_grid_def, legend_count) == 80, "");

_Static_assert(sizeof(gp_linking_def) == 20, "");
_Static_assert(offsetof(gp_linking_def, distance) == 0, "");
_Static_assert(offsetof(gp_linking_def, tolerance) == 4, "");
_Static_assert(offsetof(gp_linking_def, plane) == 8, "");
_Static_assert(offsetof(gp_linking_def, allocator) == 12, "");
_Static_assert(offsetof(gp_linking_def, initialised) == 16, "");

_Static_assert(sizeof(gp_arena_def) == 24, "");
_Static_assert(offsetof(gp_arena_def, min) == 0, "");
_Static_assert(offsetof(gp_arena_def, max) == 8, "");
_Static_assert(offsetof(gp_arena_def, capacity) == 16, "");
_Static_assert(offsetof(gp_arena_def, allocator) == 20, "");

_Static_assert(sizeof(gp_body_def) == 36, "");
_Static_assert(offsetof(gp_body_def, position) == 0, "");
_Static_assert(offsetof(gp_body_def, size) == 8, "");
_Static_assert(offsetof(gp_body_def, speed) == 16, "");
_Static_assert(offsetof(gp_body_def, direction) == 20, "");
_Static_assert(offsetof(gp_body_def, user) == 28, "");
_Static_assert(offsetof(gp_body_def, on_hit) == 32, "");

_Static_assert(sizeof(gp_body) == 36, "");
_Static_assert(offsetof(gp_body, id) == 0, "");
_Static_assert(offsetof(gp_body, user) == 4, "");
_Static_assert(offsetof(gp_body, position) == 8, "");
_Static_assert(offsetof(gp_body, size) == 16, "");
_Static_assert(offsetof(gp_body, speed) == 24, "");
_Static_assert(offsetof(gp_body, direction) == 28, "");

_Static_assert(sizeof(gp_bounce_event) == 16, "");
_Static_assert(offsetof(gp_bounce_event, id) == 0, "");
_Static_assert(offsetof(gp_bounce_event, count) == 4, "");
_Static_assert(offsetof(gp_bounce_event, user) == 8, "");
_Static_assert(offsetof(gp_bounce_event, tile) == 12, "");

_Static_assert(sizeof(gp_keymap) == 16, "");
_Static_assert(offsetof(gp_keymap, up) == 0, "");
_Static_assert(offsetof(gp_keymap, down) == 4, "");
_Static_assert(offsetof(gp_keymap, left) == 8, "");
_Static_assert(offsetof(gp_keymap, right) == 12, "");

_Static_assert(sizeof(gp_walkers_def) == 16, "");
_Static_assert(offsetof(gp_walkers_def, capacity) == 0, "");
_Static_assert(offsetof(gp_walkers_def, queue) == 4, "");
_Static_assert(offsetof(gp_walkers_def, turn_based) == 8, "");
_Static_assert(offsetof(gp_walkers_def, report_steps) == 12, "");

_Static_assert(sizeof(gp_walker_def) == 36, "");
_Static_assert(offsetof(gp_walker_def, tile) == 0, "");
_Static_assert(offsetof(gp_walker_def, speed) == 4, "");
_Static_assert(offsetof(gp_walker_def, hop_height) == 8, "");
_Static_assert(offsetof(gp_walker_def, user) == 12, "");
_Static_assert(offsetof(gp_walker_def, profile) == 16, "");
_Static_assert(offsetof(gp_walker_def, team) == 20, "");
_Static_assert(offsetof(gp_walker_def, stands_firm) == 24, "");
_Static_assert(offsetof(gp_walker_def, slowed_by_cost) == 28, "");
_Static_assert(offsetof(gp_walker_def, initialised) == 32, "");

_Static_assert(sizeof(gp_walker) == 56, "");
_Static_assert(offsetof(gp_walker, id) == 0, "");
_Static_assert(offsetof(gp_walker, user) == 4, "");
_Static_assert(offsetof(gp_walker, state) == 8, "");
_Static_assert(offsetof(gp_walker, tile) == 12, "");
_Static_assert(offsetof(gp_walker, next_tile) == 16, "");
_Static_assert(offsetof(gp_walker, heading) == 20, "");
_Static_assert(offsetof(gp_walker, position) == 24, "");
_Static_assert(offsetof(gp_walker, speed) == 36, "");
_Static_assert(offsetof(gp_walker, remaining) == 40, "");
_Static_assert(offsetof(gp_walker, team) == 48, "");
_Static_assert(offsetof(gp_walker, profile) == 52, "");

_Static_assert(sizeof(gp_walk_event) == 24, "");
_Static_assert(offsetof(gp_walk_event, kind) == 0, "");
_Static_assert(offsetof(gp_walk_event, id) == 4, "");
_Static_assert(offsetof(gp_walk_event, user) == 8, "");
_Static_assert(offsetof(gp_walk_event, tile) == 12, "");
_Static_assert(offsetof(gp_walk_event, time) == 16, "");

_Static_assert(sizeof(gp_order_def) == 20, "");
_Static_assert(offsetof(gp_order_def, tiles) == 0, "");
_Static_assert(offsetof(gp_order_def, tile_count) == 4, "");
_Static_assert(offsetof(gp_order_def, kind) == 8, "");
_Static_assert(offsetof(gp_order_def, stop_beside) == 12, "");
_Static_assert(offsetof(gp_order_def, smooth) == 16, "");

_Static_assert(sizeof(gp_chase_def) == 32, "");
_Static_assert(offsetof(gp_chase_def, capacity) == 0, "");
_Static_assert(offsetof(gp_chase_def, queue) == 4, "");
_Static_assert(offsetof(gp_chase_def, turn_based) == 8, "");
_Static_assert(offsetof(gp_chase_def, catch_radius) == 12, "");
_Static_assert(offsetof(gp_chase_def, near_radius) == 16, "");
_Static_assert(offsetof(gp_chase_def, report_steps) == 20, "");
_Static_assert(offsetof(gp_chase_def, report_beside) == 24, "");
_Static_assert(offsetof(gp_chase_def, initialised) == 28, "");

_Static_assert(sizeof(gp_chaser_def) == 68, "");
_Static_assert(offsetof(gp_chaser_def, tile) == 0, "");
_Static_assert(offsetof(gp_chaser_def, spawn_distance) == 4, "");
_Static_assert(offsetof(gp_chaser_def, target) == 8, "");
_Static_assert(offsetof(gp_chaser_def, way) == 12, "");
_Static_assert(offsetof(gp_chaser_def, random_chance) == 16, "");
_Static_assert(offsetof(gp_chaser_def, term) == 20, "");
_Static_assert(offsetof(gp_chaser_def, speed) == 24, "");
_Static_assert(offsetof(gp_chaser_def, hop_height) == 28, "");
_Static_assert(offsetof(gp_chaser_def, stop_beside) == 32, "");
_Static_assert(offsetof(gp_chaser_def, user) == 36, "");
_Static_assert(offsetof(gp_chaser_def, profile) == 40, "");
_Static_assert(offsetof(gp_chaser_def, team) == 44, "");
_Static_assert(offsetof(gp_chaser_def, stands_firm) == 48, "");
_Static_assert(offsetof(gp_chaser_def, slowed_by_cost) == 52, "");
_Static_assert(offsetof(gp_chaser_def, target_id) == 56, "");
_Static_assert(offsetof(gp_chaser_def, target_team) == 60, "");
_Static_assert(offsetof(gp_chaser_def, initialised) == 64, "");

_Static_assert(sizeof(gp_chase_event) == 32, "");
_Static_assert(offsetof(gp_chase_event, kind) == 0, "");
_Static_assert(offsetof(gp_chase_event, id) == 4, "");
_Static_assert(offsetof(gp_chase_event, user) == 8, "");
_Static_assert(offsetof(gp_chase_event, target) == 12, "");
_Static_assert(offsetof(gp_chase_event, time) == 16, "");
_Static_assert(offsetof(gp_chase_event, target_id) == 24, "");
_Static_assert(offsetof(gp_chase_event, tile) == 28, "");

_Static_assert(sizeof(gp_fighter) == 80, "");
_Static_assert(offsetof(gp_fighter, hp) == 0, "");
_Static_assert(offsetof(gp_fighter, max_hp) == 8, "");
_Static_assert(offsetof(gp_fighter, attack) == 16, "");
_Static_assert(offsetof(gp_fighter, defence) == 24, "");
_Static_assert(offsetof(gp_fighter, double_chance) == 32, "");
_Static_assert(offsetof(gp_fighter, is_boss) == 40, "");
_Static_assert(offsetof(gp_fighter, level) == 44, "");
_Static_assert(offsetof(gp_fighter, exp) == 48, "");
_Static_assert(offsetof(gp_fighter, reward) == 56, "");
_Static_assert(offsetof(gp_fighter, miss_chance) == 64, "");
_Static_assert(offsetof(gp_fighter, evade_chance) == 72, "");

_Static_assert(sizeof(gp_gain) == 8, "");
_Static_assert(offsetof(gp_gain, least) == 0, "");
_Static_assert(offsetof(gp_gain, most) == 4, "");

_Static_assert(sizeof(gp_combat_rules) == 168, "");
_Static_assert(offsetof(gp_combat_rules, dodge_chance) == 0, "");
_Static_assert(offsetof(gp_combat_rules, dodge_heal) == 8, "");
_Static_assert(offsetof(gp_combat_rules, parry_zones) == 16, "");
_Static_assert(offsetof(gp_combat_rules, parry_counter) == 24, "");
_Static_assert(offsetof(gp_combat_rules, parry_penalty) == 32, "");
_Static_assert(offsetof(gp_combat_rules, double_factor) == 40, "");
_Static_assert(offsetof(gp_combat_rules, spread) == 48, "");
_Static_assert(offsetof(gp_combat_rules, spread_steps) == 56, "");
_Static_assert(offsetof(gp_combat_rules, defence_kind) == 60, "");
_Static_assert(offsetof(gp_combat_rules, defence_cap) == 64, "");
_Static_assert(offsetof(gp_combat_rules, damage_floor) == 72, "");
_Static_assert(offsetof(gp_combat_rules, exp_base) == 80, "");
_Static_assert(offsetof(gp_combat_rules, exp_factor) == 88, "");
_Static_assert(offsetof(gp_combat_rules, exp_step) == 96, "");
_Static_assert(offsetof(gp_combat_rules, level_cap) == 104, "");
_Static_assert(offsetof(gp_combat_rules, hp_growth) == 112, "");
_Static_assert(offsetof(gp_combat_rules, hp_gain) == 120, "");
_Static_assert(offsetof(gp_combat_rules, attack_gain) == 128, "");
_Static_assert(offsetof(gp_combat_rules, defence_gain) == 136, "");
_Static_assert(offsetof(gp_combat_rules, double_gain) == 144, "");
_Static_assert(offsetof(gp_combat_rules, scale_hp) == 152, "");
_Static_assert(offsetof(gp_combat_rules, scale_attack) == 160, "");

_Static_assert(sizeof(gp_blow) == 32, "");
_Static_assert(offsetof(gp_blow, damage) == 0, "");
_Static_assert(offsetof(gp_blow, reward) == 8, "");
_Static_assert(offsetof(gp_blow, is_fatal) == 16, "");
_Static_assert(offsetof(gp_blow, is_double) == 20, "");
_Static_assert(offsetof(gp_blow, is_miss) == 24, "");

_Static_assert(sizeof(gp_forecast) == 40, "");
_Static_assert(offsetof(gp_forecast, hit_chance) == 0, "");
_Static_assert(offsetof(gp_forecast, kill_chance) == 8, "");
_Static_assert(offsetof(gp_forecast, least_damage) == 16, "");
_Static_assert(offsetof(gp_forecast, mean_damage) == 24, "");
_Static_assert(offsetof(gp_forecast, most_damage) == 32, "");

_Static_assert(sizeof(gp_combat_view) == 176, "");
_Static_assert(offsetof(gp_combat_view, hero) == 0, "");
_Static_assert(offsetof(gp_combat_view, monster) == 80, "");
_Static_assert(offsetof(gp_combat_view, state) == 160, "");
_Static_assert(offsetof(gp_combat_view, stage) == 164, "");
_Static_assert(offsetof(gp_combat_view, turns) == 168, "");

_Static_assert(sizeof(gp_fight_event) == 32, "");
_Static_assert(offsetof(gp_fight_event, kind) == 0, "");
_Static_assert(offsetof(gp_fight_event, side) == 4, "");
_Static_assert(offsetof(gp_fight_event, zone) == 8, "");
_Static_assert(offsetof(gp_fight_event, amount) == 16, "");
_Static_assert(offsetof(gp_fight_event, hp) == 24, "");

_Static_assert(sizeof(gp_duel_def) == 336, "");
_Static_assert(offsetof(gp_duel_def, rules) == 0, "");
_Static_assert(offsetof(gp_duel_def, hero) == 168, "");
_Static_assert(offsetof(gp_duel_def, monster) == 248, "");
_Static_assert(offsetof(gp_duel_def, allocator) == 328, "");

_Static_assert(sizeof(gp_campaign_def) == 264, "");
_Static_assert(offsetof(gp_campaign_def, rules) == 0, "");
_Static_assert(offsetof(gp_campaign_def, hero) == 168, "");
_Static_assert(offsetof(gp_campaign_def, stages) == 248, "");
_Static_assert(offsetof(gp_campaign_def, stage_count) == 252, "");
_Static_assert(offsetof(gp_campaign_def, allocator) == 256, "");

_Static_assert(sizeof(gp_field_options) == 48, "");
_Static_assert(offsetof(gp_field_options, kind) == 0, "");
_Static_assert(offsetof(gp_field_options, max_distance) == 8, "");
_Static_assert(offsetof(gp_field_options, avoid) == 16, "");
_Static_assert(offsetof(gp_field_options, avoid_count) == 20, "");
_Static_assert(offsetof(gp_field_options, stops) == 24, "");
_Static_assert(offsetof(gp_field_options, stop_count) == 28, "");
_Static_assert(offsetof(gp_field_options, goal_values) == 32, "");
_Static_assert(offsetof(gp_field_options, goal_value_count) == 36, "");
_Static_assert(offsetof(gp_field_options, initialised) == 40, "");

_Static_assert(sizeof(gp_guard_def) == 144, "");
_Static_assert(offsetof(gp_guard_def, home) == 0, "");
_Static_assert(offsetof(gp_guard_def, facing) == 12, "");
_Static_assert(offsetof(gp_guard_def, user) == 20, "");
_Static_assert(offsetof(gp_guard_def, speed) == 24, "");
_Static_assert(offsetof(gp_guard_def, chase_speed) == 28, "");
_Static_assert(offsetof(gp_guard_def, pattern) == 32, "");
_Static_assert(offsetof(gp_guard_def, scale) == 36, "");
_Static_assert(offsetof(gp_guard_def, offsets) == 40, "");
_Static_assert(offsetof(gp_guard_def, offset_count) == 44, "");
_Static_assert(offsetof(gp_guard_def, sample_size) == 48, "");
_Static_assert(offsetof(gp_guard_def, waypoints) == 52, "");
_Static_assert(offsetof(gp_guard_def, waypoint_count) == 56, "");
_Static_assert(offsetof(gp_guard_def, reverses) == 60, "");
_Static_assert(offsetof(gp_guard_def, wait) == 64, "");
_Static_assert(offsetof(gp_guard_def, notice_range) == 72, "");
_Static_assert(offsetof(gp_guard_def, cone_cosine) == 76, "");
_Static_assert(offsetof(gp_guard_def, give_up_range) == 80, "");
_Static_assert(offsetof(gp_guard_def, attack_range) == 84, "");
_Static_assert(offsetof(gp_guard_def, leash_radius) == 88, "");
_Static_assert(offsetof(gp_guard_def, memory) == 96, "");
_Static_assert(offsetof(gp_guard_def, cooldown) == 104, "");
_Static_assert(offsetof(gp_guard_def, target_id) == 112, "");
_Static_assert(offsetof(gp_guard_def, target_team) == 116, "");
_Static_assert(offsetof(gp_guard_def, hop_height) == 120, "");
_Static_assert(offsetof(gp_guard_def, profile) == 124, "");
_Static_assert(offsetof(gp_guard_def, team) == 128, "");
_Static_assert(offsetof(gp_guard_def, stands_firm) == 132, "");
_Static_assert(offsetof(gp_guard_def, slowed_by_cost) == 136, "");
_Static_assert(offsetof(gp_guard_def, initialised) == 140, "");

_Static_assert(sizeof(gp_guard) == 56, "");
_Static_assert(offsetof(gp_guard, id) == 0, "");
_Static_assert(offsetof(gp_guard, user) == 4, "");
_Static_assert(offsetof(gp_guard, state) == 8, "");
_Static_assert(offsetof(gp_guard, target) == 12, "");
_Static_assert(offsetof(gp_guard, waypoint) == 16, "");
_Static_assert(offsetof(gp_guard, position) == 20, "");
_Static_assert(offsetof(gp_guard, destination) == 32, "");
_Static_assert(offsetof(gp_guard, facing) == 44, "");
_Static_assert(offsetof(gp_guard, target_id) == 52, "");

_Static_assert(sizeof(gp_odds) == 16, "");
_Static_assert(offsetof(gp_odds, low) == 0, "");
_Static_assert(offsetof(gp_odds, high) == 8, "");

_Static_assert(sizeof(gp_odds_options) == 24, "");
_Static_assert(offsetof(gp_odds_options, tolerance) == 0, "");
_Static_assert(offsetof(gp_odds_options, budget) == 8, "");
_Static_assert(offsetof(gp_odds_options, allocator) == 16, "");

_Static_assert(sizeof(gp_advice) == 24, "");
_Static_assert(offsetof(gp_advice, action) == 0, "");
_Static_assert(offsetof(gp_advice, odds) == 8, "");

_Static_assert(sizeof(gp_simulation_def) == 56, "");
_Static_assert(offsetof(gp_simulation_def, runs) == 0, "");
_Static_assert(offsetof(gp_simulation_def, play) == 4, "");
_Static_assert(offsetof(gp_simulation_def, turn_limit) == 8, "");
_Static_assert(offsetof(gp_simulation_def, stay_below) == 16, "");
_Static_assert(offsetof(gp_simulation_def, stay_limit) == 24, "");
_Static_assert(offsetof(gp_simulation_def, options) == 32, "");

_Static_assert(sizeof(gp_tally) == 40, "");
_Static_assert(offsetof(gp_tally, wins) == 0, "");
_Static_assert(offsetof(gp_tally, losses) == 4, "");
_Static_assert(offsetof(gp_tally, unfinished) == 8, "");
_Static_assert(offsetof(gp_tally, turns) == 16, "");
_Static_assert(offsetof(gp_tally, hp_left) == 24, "");
_Static_assert(offsetof(gp_tally, level) == 32, "");

_Static_assert(sizeof(gp_path) == 16, "");
_Static_assert(offsetof(gp_path, tiles) == 0, "");
_Static_assert(offsetof(gp_path, length) == 4, "");
_Static_assert(offsetof(gp_path, cost) == 8, "");

_Static_assert(sizeof(gp_route_def) == 40, "");
_Static_assert(offsetof(gp_route_def, start) == 0, "");
_Static_assert(offsetof(gp_route_def, goal) == 4, "");
_Static_assert(offsetof(gp_route_def, min_length) == 8, "");
_Static_assert(offsetof(gp_route_def, max_length) == 12, "");
_Static_assert(offsetof(gp_route_def, stride) == 16, "");
_Static_assert(offsetof(gp_route_def, straightness) == 20, "");
_Static_assert(offsetof(gp_route_def, box_first) == 24, "");
_Static_assert(offsetof(gp_route_def, box_last) == 28, "");
_Static_assert(offsetof(gp_route_def, budget) == 32, "");
_Static_assert(offsetof(gp_route_def, initialised) == 36, "");

_Static_assert(sizeof(gp_path_options) == 64, "");
_Static_assert(offsetof(gp_path_options, avoid) == 0, "");
_Static_assert(offsetof(gp_path_options, avoid_count) == 4, "");
_Static_assert(offsetof(gp_path_options, stop_beside) == 8, "");
_Static_assert(offsetof(gp_path_options, take_nearest) == 12, "");
_Static_assert(offsetof(gp_path_options, budget) == 16, "");
_Static_assert(offsetof(gp_path_options, max_cost) == 24, "");
_Static_assert(offsetof(gp_path_options, approximate) == 32, "");
_Static_assert(offsetof(gp_path_options, fewest_turns) == 36, "");
_Static_assert(offsetof(gp_path_options, stops) == 40, "");
_Static_assert(offsetof(gp_path_options, stop_count) == 44, "");
_Static_assert(offsetof(gp_path_options, initialised) == 48, "");
_Static_assert(offsetof(gp_path_options, max_advance) == 56, "");

_Static_assert(sizeof(gp_patrol_def) == 24, "");
_Static_assert(offsetof(gp_patrol_def, capacity) == 0, "");
_Static_assert(offsetof(gp_patrol_def, plane) == 4, "");
_Static_assert(offsetof(gp_patrol_def, allocator) == 8, "");
_Static_assert(offsetof(gp_patrol_def, queue) == 12, "");
_Static_assert(offsetof(gp_patrol_def, turn_based) == 16, "");
_Static_assert(offsetof(gp_patrol_def, report_steps) == 20, "");

_Static_assert(sizeof(gp_guard_report) == 32, "");
_Static_assert(offsetof(gp_guard_report, id) == 0, "");
_Static_assert(offsetof(gp_guard_report, position) == 4, "");
_Static_assert(offsetof(gp_guard_report, facing) == 16, "");
_Static_assert(offsetof(gp_guard_report, hidden) == 24, "");
_Static_assert(offsetof(gp_guard_report, trip) == 28, "");

_Static_assert(sizeof(gp_patrol_event) == 56, "");
_Static_assert(offsetof(gp_patrol_event, kind) == 0, "");
_Static_assert(offsetof(gp_patrol_event, id) == 4, "");
_Static_assert(offsetof(gp_patrol_event, user) == 8, "");
_Static_assert(offsetof(gp_patrol_event, state) == 12, "");
_Static_assert(offsetof(gp_patrol_event, previous) == 16, "");
_Static_assert(offsetof(gp_patrol_event, target) == 20, "");
_Static_assert(offsetof(gp_patrol_event, waypoint) == 24, "");
_Static_assert(offsetof(gp_patrol_event, destination) == 28, "");
_Static_assert(offsetof(gp_patrol_event, time) == 40, "");
_Static_assert(offsetof(gp_patrol_event, target_id) == 48, "");
_Static_assert(offsetof(gp_patrol_event, target_user) == 52, "");

_Static_assert(sizeof(gp_profile_def) == 16, "");
_Static_assert(offsetof(gp_profile_def, costs) == 0, "");
_Static_assert(offsetof(gp_profile_def, cost_count) == 4, "");
_Static_assert(offsetof(gp_profile_def, size) == 8, "");
_Static_assert(offsetof(gp_profile_def, flies) == 12, "");

_Static_assert(sizeof(gp_sight_options) == 20, "");
_Static_assert(offsetof(gp_sight_options, radius) == 0, "");
_Static_assert(offsetof(gp_sight_options, facing) == 4, "");
_Static_assert(offsetof(gp_sight_options, cone_cosine) == 12, "");
_Static_assert(offsetof(gp_sight_options, initialised) == 16, "");
#endif
