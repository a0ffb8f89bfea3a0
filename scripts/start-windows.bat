@echo off
rem Double-click to set voice-host up and start it. Only the last line may hold more than ASCII:
rem cmd can lose its place in a file after UTF-8.
setlocal
title voice-host
chcp 65001 >nul
if not exist "%~dp0start.py" goto still_zipped
pushd "%~dp0.."

rem The best Python first. The Store's placeholder for python.exe fails the test.
set CHOSEN=
call :try py -3.13-64
call :try py -3.12-64
call :try py -3.11-64
call :try py -3.14-64
call :try python
call :try py -3
if not defined CHOSEN goto no_python

%CHOSEN% scripts\start.py %*
if "%errorlevel%"=="0" exit /b 0
goto failed

:try
if defined CHOSEN exit /b
call %* -c "import tomllib" >nul 2>nul
if "%errorlevel%"=="0" set CHOSEN=%*
exit /b

:no_python
type scripts\setup\no_python.txt

:failed
pause
exit /b 1

:still_zipped
echo Unpack the whole archive first: right-click it and choose "Extract All".
echo Сначала распакуйте весь архив: щёлкните его правой кнопкой и выберите «Извлечь всё».& pause & exit /b 1
