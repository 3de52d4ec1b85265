from . import catalogue as catalogue
from . import fog as fog
