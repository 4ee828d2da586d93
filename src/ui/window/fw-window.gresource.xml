<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/window">
    <file preprocess="xml-stripblanks">fw-loading-page.ui</file>
    <file preprocess="xml-stripblanks">fw-side-game-bar.ui</file>
    <file preprocess="xml-stripblanks">fw-window-menus.ui</file>
    <file preprocess="xml-stripblanks">fw-window.ui</file>
  </gresource>
</gresources>
