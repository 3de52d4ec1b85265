from . import main_loop as main_loop
