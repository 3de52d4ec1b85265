from . import heif as heif
from . import images as images
from . import pdf as pdf
from . import reading as reading
from . import source_picture as source_picture
