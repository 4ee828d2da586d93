/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-desktop.h"

#include <gio/gio.h>
#include <langinfo.h>

#define PORTAL_TIMEOUT_MS 500

/* A list asks once for each of its rows, so an answer is kept for this long. */
#define KEEP_ANSWER G_TIME_SPAN_SECOND

typedef struct
{
  const char *schema;
  const char *key;
  GSettings  *settings; /* made when first needed */
  char       *answer;
  gint64      answer_expires;
} Setting;

static char *
read_from_portal (const Setting *setting)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GVariant) schemas = NULL;
  g_autoptr (GVariant) keys = NULL;
  char *value = NULL;

  if (bus != NULL)
    reply = g_dbus_connection_call_sync (
        bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings", "ReadAll", g_variant_new_parsed ("([%s],)", setting->schema),
        G_VARIANT_TYPE ("(a{sa{sv}})"), G_DBUS_CALL_FLAGS_NO_AUTO_START, PORTAL_TIMEOUT_MS, NULL, NULL);
  if (reply == NULL)
    return NULL;

  schemas = g_variant_get_child_value (reply, 0);
  keys = g_variant_lookup_value (schemas, setting->schema, G_VARIANT_TYPE_VARDICT);
  if (keys != NULL)
    g_variant_lookup (keys, setting->key, "s", &value);

  return value;
}

static char *
read_from_settings (Setting *setting)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema = NULL;

  if (setting->settings == NULL && source != NULL)
    schema = g_settings_schema_source_lookup (source, setting->schema, TRUE);
  if (schema != NULL && g_settings_schema_has_key (schema, setting->key))
    setting->settings = g_settings_new_full (schema, NULL, NULL);

  return setting->settings != NULL ? g_settings_get_string (setting->settings, setting->key) : NULL;
}

/* NULL if this desktop has no such setting. A sandbox sees the host's only through the portal. */
static char *
read_setting (Setting *setting)
{
  if (!g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    return read_from_settings (setting);

  if (g_get_monotonic_time () >= setting->answer_expires)
    {
      g_free (setting->answer);
      setting->answer = read_from_portal (setting);
      setting->answer_expires = g_get_monotonic_time () + KEEP_ANSWER;
    }

  return g_strdup (setting->answer);
}

static GDateWeekday
get_first_weekday_of_locale (void)
{
#ifdef __GLIBC__
  /* The day that the locale counts from is a date such as 19971130, in place of the pointer. */
  union
  {
    char *text;
    guint date;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };
  g_autoptr (GDateTime) day = g_date_time_new_utc (origin.date / 10000, origin.date / 100 % 100,
                                                   origin.date % 100, 0, 0, 0);

  if (day != NULL)
    return (g_date_time_get_day_of_week (day) + *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) + 5) % 7 + 1;
#endif

  return G_DATE_MONDAY;
}

GDateWeekday
fw_desktop_get_first_weekday (void)
{
  static const char *const days[] = { "monday", "tuesday", "wednesday", "thursday",
                                      "friday", "saturday", "sunday" };
  static Setting           setting = { "org.gnome.desktop.calendar", "week-start-day" };
  g_autofree char         *chosen = read_setting (&setting);

  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    {
      if (g_strcmp0 (chosen, days[i]) == 0)
        return G_DATE_MONDAY + i;
    }

  return get_first_weekday_of_locale ();
}

gboolean
fw_desktop_has_12_hour_clock (void)
{
  static Setting   setting = { "org.gnome.desktop.interface", "clock-format" };
  g_autofree char *format = read_setting (&setting);

  return g_strcmp0 (format, "12h") == 0;
}
