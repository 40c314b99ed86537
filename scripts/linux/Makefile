# Installs the Linux package. It replaces the Makefile of "fyne package", which can
# register no file type: with [CanOpen], that one looks for a program named "gridlock %F".
ID = io.gridlock.studio
PREFIX ?= /usr/local
FROM = $(firstword $(wildcard usr/local) usr)

install uninstall: BIN = $(PREFIX)/bin
install uninstall: DATA = $(PREFIX)/share
install uninstall: ICONS = $(DATA)/pixmaps
user-install user-uninstall: BIN = $(HOME)/.local/bin
user-install user-uninstall: DATA = $(or $(XDG_DATA_HOME),$(HOME)/.local/share)
user-install user-uninstall: ICONS = $(DATA)/icons

# A desktop reads these caches. With DESTDIR, the package manager updates them later.
define update-caches
-test -n "$(DESTDIR)" || update-mime-database "$(DATA)/mime"
-test -n "$(DESTDIR)" || update-desktop-database "$(DATA)/applications"
endef

.PHONY: help install uninstall user-install user-uninstall

help:
	@echo "make user-install, make user-uninstall    for you alone, in ~/.local"
	@echo "sudo make install, sudo make uninstall    for everybody, in $(PREFIX)"

install user-install:
	install -Dm755 $(FROM)/bin/gridlock "$(DESTDIR)$(BIN)/gridlock"
	install -Dm644 $(FROM)/share/pixmaps/$(ID).png "$(DESTDIR)$(ICONS)/$(ID).png"
	install -Dm644 $(ID).xml "$(DESTDIR)$(DATA)/mime/packages/$(ID).xml"
	{ grep -v -e '^Exec=' -e '^$$' $(FROM)/share/applications/$(ID).desktop; \
		echo 'MimeType=application/x-gridlock;'; echo "Exec=$(EXEC) %f"; } | \
		install -Dm644 /dev/stdin "$(DESTDIR)$(DATA)/applications/$(ID).desktop"
	$(update-caches)

# Quoted only where it must be, since xdg-open does not understand quotes.
EXEC = $(if $(word 2,$(BIN)),\"$(BIN)/gridlock\",$(BIN)/gridlock)

uninstall user-uninstall:
	rm -f "$(DESTDIR)$(BIN)/gridlock" "$(DESTDIR)$(ICONS)/$(ID).png"
	rm -f "$(DESTDIR)$(DATA)/mime/packages/$(ID).xml" "$(DESTDIR)$(DATA)/applications/$(ID).desktop"
	$(update-caches)
