# shellcheck shell=bash
# FetchContent, from a repository made of this source tree. The consumer sets no build type.
needs git
unpack_source repository
commit_all repository
cmake_build "$WORK/consumers/fetch_content" build -DREPOSITORY="file://$PWD/repository"
exchanges build/exchange
