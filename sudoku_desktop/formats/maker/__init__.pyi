from . import reader as reader
