<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/tiles">
    <file>fw-board-view.css</file>
  </gresource>
</gresources>
