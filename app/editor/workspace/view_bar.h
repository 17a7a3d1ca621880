#pragma once

#include "app/editor/document/open_level.h"

#include <QComboBox>
#include <QToolBar>

namespace navkiln {

/// The bar above the canvas: the tool's options, and what the canvas shows.
class ViewBar : public QToolBar {
    Q_OBJECT

public:
    explicit ViewBar(OpenLevel& open);

private:
    /// A combo box that is shown only when it applies.
    struct Picker {
        QComboBox* box;
        QAction* presence;
    };

    Picker addPicker(const QString& name, const QString& tip, int characters,
                     const std::function<void(Choices&, QComboBox&)>& pick);
    void showChoices();

    OpenLevel& open_;
    std::map<std::string, QAction*> toolOptions_;
    Picker style_{};
    Picker overlay_{};
    Picker field_{};
    Picker marker_{};
    Picker agent_{};
    QAction* budget_ = nullptr;
};

} // namespace navkiln
