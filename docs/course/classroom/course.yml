# Checks every working copy in a student's repository, at each push.
# It belongs in that repository, as .github/workflows/course.yml.
name: Course

on: [push, workflow_dispatch]

permissions:
  contents: read

env:
  # The teacher fills this in: the public repository that the class cloned the course from.
  COURSE_REPOSITORY: OWNER/tictactoe

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - name: Get the student's work
        uses: actions/checkout@v5
        with:
          path: work
          persist-credentials: false
      - name: Get the course
        uses: actions/checkout@v5
        with:
          repository: ${{ env.COURSE_REPOSITORY }}
          path: course
          # A copy is checked against its lesson as it was, which is in the history.
          fetch-depth: 0
          persist-credentials: false
      - name: Check each lesson
        run: bash course/docs/course/classroom/run work
