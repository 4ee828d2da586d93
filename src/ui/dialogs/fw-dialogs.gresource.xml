<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/dialogs">
    <file compressed="true" preprocess="xml-stripblanks">fw-board-dialog.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-code-dialog.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-help.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-import-dialog.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-key-chooser.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-preferences.ui</file>
    <file compressed="true" preprocess="xml-stripblanks">fw-size-dialog.ui</file>
  </gresource>
</gresources>
