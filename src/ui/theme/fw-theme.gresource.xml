<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/theme">
    <file>fw-palette.css</file>
    <file>fw-style.css</file>
  </gresource>
  <gresource prefix="/fourways/icons/scalable/actions">
    <file alias="fw-arrow-down-symbolic.svg">icons/fw-arrow-down-symbolic.svg</file>
    <file alias="fw-arrow-left-symbolic.svg">icons/fw-arrow-left-symbolic.svg</file>
    <file alias="fw-arrow-right-symbolic.svg">icons/fw-arrow-right-symbolic.svg</file>
    <file alias="fw-arrow-up-symbolic.svg">icons/fw-arrow-up-symbolic.svg</file>
    <file alias="fw-chart-symbolic.svg">icons/fw-chart-symbolic.svg</file>
    <file alias="fw-daily-symbolic.svg">icons/fw-daily-symbolic.svg</file>
    <file alias="fw-filter-symbolic.svg">icons/fw-filter-symbolic.svg</file>
    <file alias="fw-hint-symbolic.svg">icons/fw-hint-symbolic.svg</file>
    <file alias="fw-journey-symbolic.svg">icons/fw-journey-symbolic.svg</file>
    <file alias="fw-learn-symbolic.svg">icons/fw-learn-symbolic.svg</file>
    <file alias="fw-maze-symbolic.svg">icons/fw-maze-symbolic.svg</file>
    <file alias="fw-new-game-symbolic.svg">icons/fw-new-game-symbolic.svg</file>
    <file alias="fw-tiles-symbolic.svg">icons/fw-tiles-symbolic.svg</file>
  </gresource>
  <!-- The window's own icons again, so that GTK 4.8 need not load librsvg (8 MB) to start.
       Each is made by: gtk4-encode-symbolic-svg NAME.svg 16x16 -->
  <gresource prefix="/fourways/icons/16x16/actions">
    <file alias="fw-arrow-down-symbolic.symbolic.png">icons/fw-arrow-down-symbolic.symbolic.png</file>
    <file alias="fw-arrow-left-symbolic.symbolic.png">icons/fw-arrow-left-symbolic.symbolic.png</file>
    <file alias="fw-arrow-right-symbolic.symbolic.png">icons/fw-arrow-right-symbolic.symbolic.png</file>
    <file alias="fw-arrow-up-symbolic.symbolic.png">icons/fw-arrow-up-symbolic.symbolic.png</file>
    <file alias="fw-daily-symbolic.symbolic.png">icons/fw-daily-symbolic.symbolic.png</file>
    <file alias="fw-hint-symbolic.symbolic.png">icons/fw-hint-symbolic.symbolic.png</file>
    <file alias="fw-journey-symbolic.symbolic.png">icons/fw-journey-symbolic.symbolic.png</file>
    <file alias="fw-learn-symbolic.symbolic.png">icons/fw-learn-symbolic.symbolic.png</file>
    <file alias="fw-maze-symbolic.symbolic.png">icons/fw-maze-symbolic.symbolic.png</file>
    <file alias="fw-new-game-symbolic.symbolic.png">icons/fw-new-game-symbolic.symbolic.png</file>
    <file alias="fw-tiles-symbolic.symbolic.png">icons/fw-tiles-symbolic.symbolic.png</file>
  </gresource>
  <!-- Standard icons that GTK does not bring, for when the desktop's icon theme cannot be seen. -->
  <gresource prefix="/fourways/icons/scalable/actions">
    <file alias="document-edit-symbolic.svg">icons/document-edit-symbolic.svg</file>
    <file alias="edit-redo-symbolic.svg">icons/edit-redo-symbolic.svg</file>
    <file alias="edit-undo-symbolic.svg">icons/edit-undo-symbolic.svg</file>
    <file alias="go-first-symbolic.svg">icons/go-first-symbolic.svg</file>
    <file alias="go-last-symbolic.svg">icons/go-last-symbolic.svg</file>
    <file alias="edit-redo-symbolic-rtl.svg">icons/edit-undo-symbolic.svg</file>
    <file alias="edit-undo-symbolic-rtl.svg">icons/edit-redo-symbolic.svg</file>
    <file alias="go-first-symbolic-rtl.svg">icons/go-last-symbolic.svg</file>
    <file alias="go-last-symbolic-rtl.svg">icons/go-first-symbolic.svg</file>
  </gresource>
  <gresource prefix="/fourways/icons/scalable/apps">
    <file alias="fw-logo.svg">../../../data/icons/fourways.svg</file>
  </gresource>
</gresources>
