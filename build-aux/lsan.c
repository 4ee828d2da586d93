/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Linked into the window under AddressSanitizer. GLib abandons its first table of quarks, on
 * purpose, when GTK outgrows it, and leaves no stack that a suppression could name. So leak
 * checking begins once the shared libraries have been set up. */

#include <sanitizer/lsan_interface.h>

__attribute__ ((section (".preinit_array"),
                used)) static void (*const before_libraries) (void) = __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
}
