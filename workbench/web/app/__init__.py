"""The app: the whole workbench on one page. `api.app` answers its questions."""
