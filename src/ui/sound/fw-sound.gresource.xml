<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/fourways/sound">
    <file>game-over.wav</file>
    <file>gem.wav</file>
    <file>merge-4.wav</file>
    <file>merge-8.wav</file>
    <file>merge-16.wav</file>
    <file>merge-32.wav</file>
    <file>merge-64.wav</file>
    <file>merge-128.wav</file>
    <file>merge-256.wav</file>
    <file>merge-512.wav</file>
    <file>merge-1024.wav</file>
    <file>merge-2048.wav</file>
    <file>merge-4096.wav</file>
    <file>merge-8192.wav</file>
    <file>win.wav</file>
  </gresource>
</gresources>
