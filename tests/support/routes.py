"""Every route of a group, for the tests of what a link may reach."""

import re


def group_paths(app, method, prefix):
    """With 1 for each id."""
    for rule in app.url_map.iter_rules():
        if "secret" in rule.arguments and method in rule.methods:
            path = re.sub(r"<(id|int|game):\w+>", "1", rule.rule.partition("<secret>")[2])
            options = re.search(r"<any\((.*?)\):\w+>", path)
            for option in options[1].split(", ") if options else [""]:
                yield prefix + re.sub(r"<any.*?>", option, path)
