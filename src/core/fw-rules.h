/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-size.h"

G_BEGIN_DECLS

typedef enum
{
  FW_KIND_TILES,
  FW_KIND_MAZE,
} FwKind;

#define FW_N_KINDS 2

/* docs/maze-generators.md has the rules of each. */
typedef enum
{
  FW_STYLE_CLASSIC,
  FW_STYLE_BRANCHING,
  FW_STYLE_ICE,
  FW_STYLE_GEMS,
} FwStyle;

#define FW_N_STYLES 4

/* Which game is played, and how. Results compete only under equal rules. It is a plain value: begin
 * with fw_rules_default(), and copy it by assignment. */
typedef struct
{
  FwKind   kind;
  FwSize   size;
  guint    fours; /* 2048: the percentage of new tiles that are 4 */
  gboolean fog;   /* maze: only what has been in sight is shown */
  FwStyle  style; /* maze */
} FwRules;

/* What may differ between two games of one kind and size. A file, an option and a setting each give
 * a rule by its name and a value as text; a code gives it as one word. */
typedef enum
{
  FW_RULE_FOURS,
  FW_RULE_FOG,
  FW_RULE_STYLE,
} FwRule;

#define FW_N_RULES 3

/* "2048" or "maze": for files and scripts, never translated. */
const char *fw_kind_to_string (FwKind kind);

gboolean fw_kind_parse (const char *text,
                        FwKind     *kind,
                        GError    **error);

guint fw_kind_get_max_side (FwKind kind);

/* "classic", "branching", "ice" or "gems": for files and scripts, never translated. */
const char *fw_style_to_string (FwStyle style);

/* The shortest side of a maze in @style. */
guint fw_style_get_min_side (FwStyle style);

/* "fours", "fog" or "style": for files and scripts, never translated. */
const char *fw_rule_to_string (FwRule rule);

/* The kind of game that has @rule. */
FwKind fw_rule_get_kind (FwRule rule);

FwRules fw_rules_default (FwKind kind);

gboolean fw_rules_equal (const FwRules *a,
                         const FwRules *b);

/* Whether the rules suit each other. Call it once they are all read: a style needs room. */
gboolean fw_rules_check (const FwRules *rules,
                         GError       **error);

/* Whether results are measured against the maze's par, so that seeds compare. The classic maze keeps
 * its plain times. */
gboolean fw_rules_go_by_par (const FwRules *rules);

/* Reads "N" or "COLSxROWS", within the range of this kind of game. */
gboolean fw_rules_parse_size (FwRules    *rules,
                              const char *text,
                              GError    **error);

/* Reads a value of @rule, such as "20" or "yes". Fails if this kind of game has no such rule. */
gboolean fw_rules_parse_value (FwRules    *rules,
                               FwRule      rule,
                               const char *text,
                               GError    **error);

/* The form that fw_rules_parse_value() reads. */
const char *fw_rules_get_value (const FwRules *rules,
                                FwRule         rule);

/* Reads the words that end a code, such as "fours20", joined by "-". */
gboolean fw_rules_parse_words (FwRules    *rules,
                               const char *text,
                               GError    **error);

/* A "-" and a word for each rule that is not the default. Free it with g_free(). */
char *fw_rules_to_suffix (const FwRules *rules);

/* Names the rules among those of their kind: "4x4", "4x4-fours20", "20x20-fog-ice". Free it with
 * g_free(). */
char *fw_rules_to_category (const FwRules *rules);

G_END_DECLS
