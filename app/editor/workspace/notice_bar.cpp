#include "app/editor/workspace/notice_bar.h"

#include "app/editor/style/icons.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"

#include <QEvent>

namespace navkiln {

NoticeBar::NoticeBar(QWidget& over)
    : QFrame(&over), message_(plainLabel()), yes_(new QPushButton), no_(new QPushButton) {
    setObjectName("notice");
    message_->setObjectName("notice-message");
    message_->setWordWrap(true);
    yes_->setObjectName("notice-yes");
    yes_->setProperty("primary", true);
    no_->setObjectName("notice-no");
    auto* sign = new QLabel;
    sign->setPixmap(severityIcon(Severity::Warning).pixmap(20));
    yes_->setFocusPolicy(Qt::TabFocus);
    no_->setFocusPolicy(Qt::TabFocus);
    setLayout(rowOf({sign, {message_, 1}, yes_, no_}, {.between = 8}));
    connect(yes_, &QPushButton::clicked, this, [this] {
        const std::function<void()> accept = accept_;
        dismiss();
        accept();
    });
    connect(no_, &QPushButton::clicked, this, &NoticeBar::dismiss);
    over.installEventFilter(this);
    hide();
}

void NoticeBar::tell(const QString& message) {
    offer(message, {}, "OK", nullptr);
}

void NoticeBar::offer(const QString& message, const QString& yes, const QString& no, std::function<void()> accept) {
    accept_ = std::move(accept);
    message_->setText(message);
    yes_->setText(yes);
    yes_->setVisible(accept_ != nullptr);
    no_->setText(no);
    show();
    reposition();
}

void NoticeBar::dismiss() {
    accept_ = nullptr;
    hide();
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A stack raises the page that it turns to, and then asks for a layout.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        reposition();
    }
    return false;
}

void NoticeBar::reposition() {
    constexpr int margin = 10;
    constexpr int widest = 720;
    const int across = std::min(parentWidget()->width() - 2 * margin, widest);
    setGeometry((parentWidget()->width() - across) / 2, margin, across,
                std::max(heightForWidth(across), minimumSizeHint().height()));
    raise();
}

} // namespace navkiln
