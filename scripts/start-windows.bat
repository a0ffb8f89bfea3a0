@echo off
rem Double-click to set voice-host up and start it. Only the last line may hold more than ASCII:
rem cmd can lose its place in a file after UTF-8.
setlocal
title voice-host
chcp 65001 >nul
if not exist "%~dp0start.py" goto still_zipped
pushd "%~dp0.."
set "PATH=%PATH%;%USERPROFILE%\.local\bin"
set FROM_UV=cpython-3.13-windows-x86_64-none

set TEST=scripts\setup\compatibility.py
call :find
if not defined CHOSEN call :install
rem The last resort is any recent Python: its packages may have been built since this was written.
set TEST=-c "import tomllib"
if not defined CHOSEN call :find
if not defined CHOSEN goto no_python

%CHOSEN% scripts\start.py %*
if "%errorlevel%"=="0" exit /b 0
goto failed

:find
rem The best Python first. The Store's placeholder for python.exe fails the test.
rem One that has just been installed is not on this window's PATH.
set CHOSEN=
call :try py -3.13-64
call :try py -3.12-64
call :try py -3.11-64
call :try py -3.14-64
call :try "%LOCALAPPDATA%\Programs\Python\Python313\python.exe"
call :try python
call :try py -3
if defined CHOSEN exit /b
call uv --version >nul 2>nul
if not "%errorlevel%"=="0" exit /b
for /f "delims=" %%F in ('uv python find --no-project --system %FROM_UV%') do call :try "%%F"
exit /b

:try
if defined CHOSEN exit /b
call %* %TEST% >nul 2>nul
if "%errorlevel%"=="0" set CHOSEN=%*
exit /b

:install
type scripts\setup\offer_python.txt
set ANSWER=no
set /p ANSWER=?
if "%ANSWER%"=="1" goto agreed
if /i "%ANSWER%"=="y" goto agreed
if /i "%ANSWER%"=="yes" goto agreed
exit /b

:agreed
call winget install --exact --id Python.Python.3.13 --source winget --scope user --architecture x64 --accept-package-agreements --accept-source-agreements
call :find
if defined CHOSEN exit /b
rem An older Windows has no winget. uv puts itself and the Python in the user's own folders.
set UV_NO_MODIFY_PATH=1
set "UV_INSTALL_DIR=%USERPROFILE%\.local\bin"
call uv --version >nul 2>nul
if not "%errorlevel%"=="0" call powershell -NoProfile -ExecutionPolicy Bypass -Command "Invoke-Expression (Invoke-RestMethod https://astral.sh/uv/install.ps1)"
call uv python install %FROM_UV%
call :find
exit /b

:no_python
echo.
type scripts\setup\no_python.txt

:failed
pause
exit /b 1

:still_zipped
echo Unpack the whole archive first: right-click it and choose "Extract All".
echo Сначала распакуйте весь архив: щёлкните его правой кнопкой и выберите «Извлечь всё».& pause & exit /b 1
