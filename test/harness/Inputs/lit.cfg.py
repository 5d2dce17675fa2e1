"""Makes a suite of the folder that this is copied to, with the settings of jaot's own."""

import os

lit_config.load_config(config, os.path.join(lit_config.params["build"], "test/lit.site.cfg.py"))
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = config.test_source_root + ".out"
