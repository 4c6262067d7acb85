#pragma once

#include <QCoreApplication>

namespace aula8::assets {

/// The one context in which everything about assets is translated.
struct AssetText {
    Q_DECLARE_TR_FUNCTIONS(AssetText)
};

} // namespace aula8::assets
