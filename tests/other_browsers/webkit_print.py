"""Prints pages to PDF with WebKit, under the system's Python: webkit_print.py PAPER ADDRESS FILE"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

paper, address, file = sys.argv[1:]


def print_once_loaded(view, event):
    if event != WebKit2.LoadEvent.FINISHED:
        return
    settings, page = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, Path(file).as_uri())
    page.set_paper_size(Gtk.PaperSize.new(paper))
    for side in ("top", "bottom", "left", "right"):
        getattr(page, f"set_{side}_margin")(11, Gtk.Unit.MM)
    view.printing = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=page)
    view.printing.connect("finished", Gtk.main_quit)
    view.printing.print_()


window, view = Gtk.OffscreenWindow(), WebKit2.WebView()
window.add(view)
window.show_all()
view.connect("load-changed", print_once_loaded)
view.load_uri(address)
Gtk.main()
