<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/learn">
    <file compressed="true" preprocess="xml-stripblanks">fw-course-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-course-panel.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-endgame-page.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-endgame-panel.ui</file>
  </gresource>
  <!-- One folder down, where it is not loaded at start-up. -->
  <gresource prefix="/fourways/learn/style">
    <file>fw-learn.css</file>
  </gresource>
  <gresource prefix="/fourways/icons/scalable/actions">
    <file alias="fw-puzzle-symbolic.svg">icons/fw-puzzle-symbolic.svg</file>
    <file alias="fw-streak-symbolic.svg">icons/fw-streak-symbolic.svg</file>
  </gresource>
</gresources>
