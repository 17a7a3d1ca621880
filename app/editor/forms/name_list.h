#pragma once

#include "app/editor/style/pager.h"

#include <QComboBox>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWidget>

#include <string>
#include <vector>

namespace navkiln {

/// A narrow combo box that leaves the wheel to the form, so that scrolling past it changes nothing.
QComboBox* formComboBox(int characters);

/// Edits an ordered list of names, such as a route's stops: a combo box for each, and a button that adds one.
/// A long list is shown a page at a time.
class NameList : public QWidget {
    Q_OBJECT

public:
    NameList(const QString& noun, std::size_t fewest);

    void showNames(const std::vector<std::string>& names, const QStringList& choices);

signals:
    void edited(const std::vector<std::string>& names);

private:
    struct Row {
        QWidget* widget;
        QComboBox* name;
        QToolButton* up;
        QToolButton* remove;
    };

    void showPage();
    void addRow();
    void change(const std::function<void(std::vector<std::string>&)>& edit);

    std::size_t fewest_;
    std::vector<std::string> names_;
    QStringList choices_;
    std::vector<Row> rows_;
    QVBoxLayout* layout_;
    Pager* pager_;
    QPushButton* add_;
};

} // namespace navkiln
