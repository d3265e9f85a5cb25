from .words import pick
