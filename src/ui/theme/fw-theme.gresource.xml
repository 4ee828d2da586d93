<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/theme">
    <file>fw-palette.css</file>
    <file>fw-style.css</file>
  </gresource>
  <!-- Icons go where GTK looks anyway. A path of our own would make the icon theme read all its
       folders a second time, which slows the start by a twelfth. -->
  <gresource prefix="/org/gtk/libgtk/icons/scalable/actions">
    <file alias="fw-arrow-down-symbolic.svg">icons/fw-arrow-down-symbolic.svg</file>
    <file alias="fw-arrow-left-symbolic.svg">icons/fw-arrow-left-symbolic.svg</file>
    <file alias="fw-arrow-right-symbolic.svg">icons/fw-arrow-right-symbolic.svg</file>
    <file alias="fw-arrow-up-symbolic.svg">icons/fw-arrow-up-symbolic.svg</file>
    <file alias="fw-chart-symbolic.svg">icons/fw-chart-symbolic.svg</file>
    <file alias="fw-daily-symbolic.svg">icons/fw-daily-symbolic.svg</file>
    <file alias="fw-filter-symbolic.svg">icons/fw-filter-symbolic.svg</file>
    <file alias="fw-hint-symbolic.svg">icons/fw-hint-symbolic.svg</file>
    <file alias="fw-new-game-symbolic.svg">icons/fw-new-game-symbolic.svg</file>
    <file alias="fw-solution-symbolic.svg">icons/fw-solution-symbolic.svg</file>
  </gresource>
  <!-- The window's own icons again, so that GTK 4.8 need not load librsvg (8 MB) to start.
       Each is made by: gtk4-encode-symbolic-svg NAME.svg 16x16 -->
  <gresource prefix="/org/gtk/libgtk/icons/16x16/actions">
    <file alias="fw-arrow-down-symbolic.symbolic.png">icons/fw-arrow-down-symbolic.symbolic.png</file>
    <file alias="fw-arrow-left-symbolic.symbolic.png">icons/fw-arrow-left-symbolic.symbolic.png</file>
    <file alias="fw-arrow-right-symbolic.symbolic.png">icons/fw-arrow-right-symbolic.symbolic.png</file>
    <file alias="fw-arrow-up-symbolic.symbolic.png">icons/fw-arrow-up-symbolic.symbolic.png</file>
    <file alias="fw-daily-symbolic.symbolic.png">icons/fw-daily-symbolic.symbolic.png</file>
    <file alias="fw-hint-symbolic.symbolic.png">icons/fw-hint-symbolic.symbolic.png</file>
    <file alias="fw-new-game-symbolic.symbolic.png">icons/fw-new-game-symbolic.symbolic.png</file>
    <file alias="fw-solution-symbolic.symbolic.png">icons/fw-solution-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/scalable/apps">
    <file alias="fw-logo.svg">../../../data/icons/fourways.svg</file>
  </gresource>
</gresources>
