@echo off
rem Runs Gamester from this checkout on Windows, and installs it first if need be. Try: .\run.cmd --help
setlocal
set "venv_python=%~dp0.venv\Scripts\python.exe"
set "GAMESTER_COMMAND=%~0"
pushd "%~dp0"

rem .venv keeps a copy of the two files that it was installed from.
if not exist "%venv_python%" goto find_python
"%venv_python%" -c "import filecmp; assert all(filecmp.cmp(name, '.venv/' + name, False) for name in ('pyproject.toml', 'constraints.txt'))" 2>nul
if not errorlevel 1 goto run

:find_python
set "python=py -3"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if not errorlevel 1 goto install
set "python=python"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if not errorlevel 1 goto install
echo Gamester needs Python 3.11 or newer. Install it from python.org. 1>&2
exit /b 1

:install
echo Installing Gamester into .venv (needed once) ... 1>&2
%python% -m venv .venv
if errorlevel 1 exit /b 1
"%venv_python%" -m pip install -qq --disable-pip-version-check --constraint constraints.txt . <nul 1>&2
if errorlevel 1 exit /b 1
copy /y pyproject.toml .venv >nul
copy /y constraints.txt .venv >nul

:run
popd
rem In place of an editable install, which Python 3.11 cannot read from a folder named in Russian.
if defined PYTHONPATH (set "PYTHONPATH=%~dp0src;%PYTHONPATH%") else set "PYTHONPATH=%~dp0src"
"%venv_python%" -P -m gamester %*
exit /b %errorlevel%
