from . import css_colours as css_colours
from . import short_links as short_links
from . import writing as writing
