#pragma once

#include "app/inspectors/variables/frame_locals.h"

namespace aula8 {

/// One line of the tree. It holds the way to a value, never the value, and makes its children when they are asked for.
struct VariableRow {
    enum class Kind {
        Root,
        Frame,
        Local,
        Watch, ///< An expression that the user added.
        Global,
        Omitted,
        Member,
        Element,
        Range, ///< Some of a long array's elements.
    };

    Kind kind = Kind::Root;
    QString name = {};
    QString expression = {};
    TypePointer type = {};
    SourceLocation location = {};
    /// A global's address, an element's index, a range's first index, a frame's level, or the position of a local in
    /// its routine or of a member in its struct.
    int number = 0;
    int count = 0;                    ///< Of a range.
    const Routine* routine = nullptr; ///< Of a frame.

    VariableRow* parent = nullptr;
    int position = 0;
    std::vector<std::unique_ptr<VariableRow>> children = {};

    int childCount(const PlaceReader& reader) const;
    /// With `isBasic`, elements are written map(1, 2).
    VariableRow* child(int index, const PlaceReader& reader, bool isBasic);

    Whereabouts find(const MachineView& view, const PlaceReader& reader) const;
    /// The variable that it is a part of.
    const VariableRow& variable() const;
    bool isLocal() const { return variable().kind == Kind::Local; }
    /// Whether its address stays the same while the program runs.
    bool isFixed() const;
    /// The same for this row after a new build or another pause.
    QString path() const { return parent ? parent->path() + '/' + name : QString(); }
};

} // namespace aula8
