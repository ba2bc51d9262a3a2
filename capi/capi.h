/* What the Go files see of C. They include the public header, so the compiler checks each export against it. */
#ifndef QUARTERMASTER_CAPI_H
#define QUARTERMASTER_CAPI_H

#include <string.h>

#include "message.h"
#include "quartermaster.h"
#include "quartermaster/functions.h"

/* Go has no const: these let an export declare it. */
typedef const char const_char;
typedef const uint8_t const_byte;
typedef const qm_budget const_budget;
typedef const qm_arena_options const_arena_options;
typedef const qm_chart_order const_chart_order;
typedef const qm_disturbance const_disturbance;
typedef const qm_engine_options const_engine_options;
typedef const qm_goal_item const_goal_item;
typedef const qm_limits const_limits;
typedef const qm_match const_match;
typedef const qm_metatype const_metatype;
typedef const qm_new_item const_new_item;
typedef const qm_order const_order;
typedef const qm_request const_request;
typedef const qm_start const_start;
typedef const qm_state const_state;
typedef const qm_step const_step;

#ifndef _WIN32
/* Go's exports take other symbols, and fork.c stands in front of them under the public ones. */
#define RENAME(name, parameters, arguments) qm_status name parameters __asm__("go_" #name);
QM_FUNCTIONS(RENAME)
#endif

#endif
