# Three WebAssembly links of the same libraries. Natively the sources are only compiled, for the linters.

# chainfall_module(NAME DEPENDENCY...): NAME.mjs and NAME.wasm, from NAME/ and the border.
function(chainfall_module name)
  file(GLOB sources CONFIGURE_DEPENDS common/border.cpp ${name}/*.cpp)
  if(EMSCRIPTEN)
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    target_link_options(${name} PRIVATE --no-entry -sEXPORT_ES6 -sMODULARIZE -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
      -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sTEXTDECODER=2
      -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,canvas)
  else()
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${sources})
  endif()
  chainfall_own_headers(${name} PRIVATE)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

chainfall_module(core chain_design chain_review chain_riddles twenty48_bots)
chainfall_module(player chain_view twenty48_view)
chainfall_module(sound scene)

foreach(target core player)
  target_sources(${target} PRIVATE common/formats.cpp common/saves.cpp)
  target_link_libraries(${target} PRIVATE chain_formats twenty48_formats)
endforeach()

if(EMSCRIPTEN)
  target_link_libraries(player PRIVATE sdl)
  target_link_libraries(sound PRIVATE sdl)
  foreach(target core player sound)
    target_compile_options(${target} PRIVATE -Oz)
  endforeach()
  target_link_options(core PRIVATE -O3 -sENVIRONMENT=web,worker)
  # Memory starts small and grows: the browser counts all of it toward its next full collection, which stops a frame.
  target_link_options(player PRIVATE -Oz -sENVIRONMENT=web -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=128MB
    -sMALLOC=emmalloc -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_TRACK_ERRORS=0
    LINKER:--wrap=SDL_AudioInit,--wrap=SDL_AudioQuit,--wrap=eglSwapInterval
    LINKER:--wrap=emscripten_request_fullscreen_strategy,--wrap=emscripten_exit_fullscreen)
  target_link_options(sound PRIVATE -Oz -sENVIRONMENT=web -sINITIAL_MEMORY=4MB -sMAXIMUM_MEMORY=128MB -sMALLOC=emmalloc
    LINKER:--wrap=SDL_VideoInit,--wrap=SDL_VideoQuit)
endif()
