#pragma once

#include "lessons/engine/checks/sandbox.h"

namespace aula8::luaapi {

/// Defines the global `Game`, a table of the game's methods.
void openGame(lua_State* lua);
/// Pushes the object that checks are given.
void pushGame(lua_State* lua);

/// Defines the global function `picture` and the methods of pictures.
void openPictures(lua_State* lua);
void pushPicture(lua_State* lua, const Pixels& pixels);

int integerArgument(lua_State* lua, int index, int lowest, int highest);
/// From a table with x, y, width and height.
Area areaAt(lua_State* lua, int index);
void setField(lua_State* lua, const char* name, lua_Integer value);

template <class Item, class Push>
void pushList(lua_State* lua, const QList<Item>& items, Push push) {
    lua_createtable(lua, items.size(), 0);
    for (qsizetype index = 0; index < items.size(); ++index) {
        push(items[index]);
        lua_rawseti(lua, -2, index + 1);
    }
}

} // namespace aula8::luaapi
