#!/bin/sh
# Adds Sansi to this user's application menu. Run it again after moving the folder.
set -e
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
cat > "$menu/sansi.desktop" <<ENTRY
[Desktop Entry]
Type=Application
Name=Sansi
Name[zh_CN]=三思
Comment=Think before you post
Comment[zh_CN]=三思而后发
Exec="$here/sansi"
Icon=$here/sansi.svg
Categories=Utility;Security;
ENTRY
echo "$menu/sansi.desktop"
