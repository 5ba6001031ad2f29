// libtiff includes this file for its version, which nothing here asks for.
