"""The words of the app's page and the lesson page, each under the key by which a script asks.

An entry is a text, or a table of texts that a script takes whole. `web/page.py` puts them in the
page, and `web/assets/words.js` fills in their values, which it gives no form such as `{digit:a}`.
"""

from collections.abc import Mapping

from workbench.wording.messages import Text

PageWords = Mapping[str, Text | Mapping[str, Text]]
