"""The desk: one page in the browser, as thin routes over app/."""
