#pragma once

#include "core/level/level.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace navkiln {

class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewLevelDialog(QWidget* parent);

    Level level() const;

private:
    QLineEdit* name_;
    QComboBox* topology_;
    QSpinBox* width_;
    QSpinBox* height_;
};

} // namespace navkiln
