#include "lessons/engine/checks/lua_api.h"

namespace aula8::luaapi {
namespace {

constexpr const char* pictureType = "picture";
constexpr int longestSide = 1024;
constexpr int mostPlaces = 10'000;
constexpr int pixelsPerStep = 32;

/// The size of a picture, followed in the same block by its pixels, so that they count against Lua's memory.
struct PictureHeader {
    int width;
    int height;

    std::uint8_t* colours() { return reinterpret_cast<std::uint8_t*>(this + 1); }
};

PictureHeader& headerAt(lua_State* lua, int index) {
    return *static_cast<PictureHeader*>(luaL_checkudata(lua, index, pictureType));
}

Pixels pictureAt(lua_State* lua, int index) {
    PictureHeader& header = headerAt(lua, index);
    const std::size_t size = std::size_t(header.width) * header.height;
    Sandbox::of(lua).spend(size / pixelsPerStep);
    return {header.width, header.height, ByteView(header.colours(), size)};
}

int returnPicture(lua_State* lua, const Pixels& pixels) {
    pushPicture(lua, pixels);
    return 1;
}

void pushArea(lua_State* lua, const Area& area) {
    lua_createtable(lua, 0, 4);
    setField(lua, "x", area.x);
    setField(lua, "y", area.y);
    setField(lua, "width", area.width);
    setField(lua, "height", area.height);
}

int newPicture(lua_State* lua) {
    const int width = integerArgument(lua, 1, 1, longestSide);
    const int height = integerArgument(lua, 2, 1, longestSide);
    std::size_t size = 0;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(luaL_checklstring(lua, 3, &size));
    const lua_Integer bits = luaL_optinteger(lua, 4, 1);
    luaL_argcheck(lua, bits == 1 || bits == 2 || bits == 4 || bits == 8, 4, "1, 2, 4 or 8 expected");
    return returnPicture(lua, Pixels::unpack(width, height, {bytes, size}, bits));
}

int pictureSize(lua_State* lua) {
    const PictureHeader& header = headerAt(lua, 1);
    lua_pushinteger(lua, header.width);
    lua_pushinteger(lua, header.height);
    return 2;
}

int pixel(lua_State* lua) {
    PictureHeader& header = headerAt(lua, 1);
    const int x = integerArgument(lua, 2, 0, header.width - 1);
    const int y = integerArgument(lua, 3, 0, header.height - 1);
    lua_pushinteger(lua, header.colours()[y * header.width + x]);
    return 1;
}

int crop(lua_State* lua) {
    return returnPicture(lua, pictureAt(lua, 1).crop(areaAt(lua, 2)));
}

int only(lua_State* lua) {
    return returnPicture(lua, pictureAt(lua, 1).only(integerArgument(lua, 2, 0, 255)));
}

template <Pixels (Pixels::*Combine)(const Pixels&) const>
int combine(lua_State* lua) {
    const Pixels first = pictureAt(lua, 1);
    const Pixels second = pictureAt(lua, 2);
    luaL_argcheck(lua, first.width() == second.width() && first.height() == second.height(), 2,
                  "a picture of the same size expected");
    return returnPicture(lua, (first.*Combine)(second));
}

int equal(lua_State* lua) {
    lua_pushboolean(lua, pictureAt(lua, 1) == pictureAt(lua, 2));
    return 1;
}

int count(lua_State* lua) {
    lua_pushinteger(lua, pictureAt(lua, 1).count());
    return 1;
}

int bounds(lua_State* lua) {
    if (const auto box = pictureAt(lua, 1).bounds())
        pushArea(lua, *box);
    else
        lua_pushnil(lua);
    return 1;
}

int colours(lua_State* lua) {
    const QList<int> found = pictureAt(lua, 1).colours();
    pushList(lua, found, [lua](int colour) { lua_pushinteger(lua, colour); });
    return 1;
}

void pushPlaces(lua_State* lua, int most) {
    const Pixels shape = pictureAt(lua, 2);
    const auto ink = lua_isnoneornil(lua, 3) ? std::nullopt : std::optional(integerArgument(lua, 3, 0, 255));
    qint64 comparisons = 0;
    const QList<QPoint> places = pictureAt(lua, 1).find(shape, ink, most, comparisons);
    // A search that gave up has no answer, so it uses up all the steps.
    Sandbox::of(lua).spend(comparisons > Pixels::mostComparisons ? INT_MAX : comparisons / 8);
    pushList(lua, places, [&](QPoint place) { pushArea(lua, {place.x(), place.y(), shape.width(), shape.height()}); });
}

int findFirst(lua_State* lua) {
    pushPlaces(lua, 1);
    lua_rawgeti(lua, -1, 1);
    return 1;
}

int findAll(lua_State* lua) {
    pushPlaces(lua, mostPlaces);
    return 1;
}

} // namespace

int integerArgument(lua_State* lua, int index, int lowest, int highest) {
    const lua_Integer value = luaL_checkinteger(lua, index);
    if (value < lowest || value > highest)
        luaL_argerror(lua, index, lua_pushfstring(lua, "%d to %d expected, got %I", lowest, highest, value));
    return value;
}

Area areaAt(lua_State* lua, int index) {
    const auto field = [&](const char* name, int lowest) {
        const bool isNumber = lua_istable(lua, index) && lua_getfield(lua, index, name) == LUA_TNUMBER;
        const lua_Number value = isNumber ? lua_tonumber(lua, -1) : 0;
        if (!isNumber || std::isnan(value) || value < lowest || value > longestSide)
            luaL_error(lua, "an area needs a field '%s' from %d to %d", name, lowest, longestSide);
        lua_pop(lua, 1);
        return static_cast<int>(value);
    };
    return {field("x", -longestSide), field("y", -longestSide), field("width", 1), field("height", 1)};
}

void setField(lua_State* lua, const char* name, lua_Integer value) {
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, name);
}

void pushPicture(lua_State* lua, const Pixels& pixels) {
    auto* header = new (lua_newuserdatauv(lua, sizeof(PictureHeader) + pixels.bytes().size(), 0))
        PictureHeader{pixels.width(), pixels.height()};
    std::ranges::copy(pixels.bytes(), header->colours());
    luaL_setmetatable(lua, pictureType);
}

void openPictures(lua_State* lua) {
    static constexpr luaL_Reg methods[] = {
        {"size", Sandbox::native<pictureSize>},
        {"pixel", Sandbox::native<pixel>},
        {"crop", Sandbox::native<crop>},
        {"only", Sandbox::native<only>},
        {"differences", Sandbox::native<combine<&Pixels::differences>>},
        {"masked", Sandbox::native<combine<&Pixels::masked>>},
        {"count", Sandbox::native<count>},
        {"bounds", Sandbox::native<bounds>},
        {"colours", Sandbox::native<colours>},
        {"find", Sandbox::native<findFirst>},
        {"findAll", Sandbox::native<findAll>},
        {nullptr, nullptr},
    };
    luaL_newmetatable(lua, pictureType);
    lua_pushcfunction(lua, Sandbox::native<equal>);
    lua_setfield(lua, -2, "__eq");
    luaL_newlib(lua, methods);
    lua_setfield(lua, -2, "__index");
    lua_register(lua, "picture", Sandbox::native<newPicture>);
}

} // namespace aula8::luaapi
