#include "common/view/toast.h"

#include "common/model/strings.h"
#include "common/view/announcement.h"
#include "common/view/box.h"
#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "common/view/motion.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QPainter>
#include <QPushButton>
#include <QTimer>

namespace gamenight {
namespace {

constexpr auto toastName = "toast"_L1;

class Toast : public QWidget
{
public:
    Toast(QWidget *source, const QString &text, const std::function<void()> &undo)
        : QWidget(source->window())
        , m_text(new WrappedLabel(this))
    {
        setObjectName(toastName);
        m_text->setObjectName(u"toastText"_s);
        m_text->setText(text);
        QPalette onBand = m_text->palette();
        onBand.setColor(QPalette::WindowText, colors(palette()).onBand);
        m_text->setPalette(onBand);
        auto *row = new QHBoxLayout(this);
        row->setContentsMargins(space::large, space::small, undo ? space::small : space::large, space::small);
        row->setSpacing(space::large);
        row->addWidget(m_text, 1);
        if (undo) {
            row->addWidget(undoButton(source, undo));
            connect(source, &QObject::destroyed, this, &Toast::dismiss);
        } else {
            setAttribute(Qt::WA_TransparentForMouseEvents);
        }
        // Long enough to read slowly, and to reach the button.
        constexpr int millisecondsALetter = 60;
        const int letters = static_cast<int>(std::min<qsizetype>(text.size(), 300));
        QTimer::singleShot((undo ? 9000 : 3000) + letters * millisecondsALetter, this, &Toast::dismiss);
        parentWidget()->installEventFilter(this);
        animate(this, 160, [this](qreal share) {
            m_risen = share;
            place();
        });
        show();
    }

    void dismiss()
    {
        setObjectName(QString());
        for (QObject *part : children()) {
            part->setObjectName(QString());
        }
        hide();
        deleteLater();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Colors own = colors(palette());
        QPainter painter(this);
        // Darker than the band, whose red would read as a failure.
        const QColor fill = mixed(own.band, QColor(0x141414), 0.75F);
        drawBox(&painter, rect(), fill, mixed(fill, own.onBand, 0.35F), 1, space::cardRadius);
    }

    bool eventFilter(QObject * /*window*/, QEvent *event) override
    {
        if (event->type() == QEvent::Resize) {
            place();
        }
        return false;
    }

private:
    QPushButton *undoButton(QWidget *source, const std::function<void()> &undo)
    {
        auto *button = new QPushButton(icon("undo"), QCoreApplication::translate("Toast", "Undo"), this);
        button->setObjectName(u"toastUndo"_s);
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, source, [this, source, undo] {
            dismiss();
            attempt(source, undo);
        });
        m_buttonRoom = button->sizeHint().width() + space::large;
        return button;
    }

    void place()
    {
        const QSize room = parentWidget()->size();
        const int wanted = m_text->fontMetrics().size(0, m_text->text()).width() + m_buttonRoom + 2 * space::large + 4;
        const int across = std::min(wanted, room.width() * 2 / 3);
        const int high = std::min(layout()->totalHeightForWidth(across), room.height() / 2);
        setGeometry((room.width() - across) / 2, room.height() - high - qRound(m_risen * space::large), across, high);
    }

    QLabel *m_text;
    int m_buttonRoom = 0;
    qreal m_risen = 0;
};

} // namespace

void showToast(QWidget *source, const QString &text, const std::function<void()> &undo)
{
    dismissToast(source);
    if (!text.isEmpty()) {
        new Toast(source, text, undo);
        announce(source, text);
    }
}

void dismissToast(QWidget *source)
{
    if (auto *toast =
            dynamic_cast<Toast *>(source->window()->findChild<QWidget *>(toastName, Qt::FindDirectChildrenOnly))) {
        toast->dismiss();
    }
}

} // namespace gamenight
