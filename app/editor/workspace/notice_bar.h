#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <functional>

namespace navkiln {

/// A message that floats over the top of a widget until it is answered. It takes no focus and moves nothing, so it can
/// appear at any moment.
class NoticeBar : public QFrame {
public:
    explicit NoticeBar(QWidget& over);

    void tell(const QString& message);
    /// `accept` runs if the first of the two buttons is chosen.
    void offer(const QString& message, const QString& yes, const QString& no, std::function<void()> accept);
    void dismiss();

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void reposition();

    QLabel* message_;
    QPushButton* yes_;
    QPushButton* no_;
    std::function<void()> accept_;
};

} // namespace navkiln
