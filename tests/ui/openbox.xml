<?xml version="1.0" encoding="UTF-8"?>
<!-- No animation, and no binding that could take a key or a click from the game. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <desktops><number>1</number></desktops>
  <keyboard/>
  <mouse/>
</openbox_config>
