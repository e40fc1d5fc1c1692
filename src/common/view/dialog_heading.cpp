#include "common/view/dialog_heading.h"

#include "common/view/icons.h"
#include "common/view/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLayout>
#include <QPainter>
#include <QScreen>
#include <QShowEvent>

namespace gamenight {
namespace {

constexpr int headingTrim = 3;

/// A screen reader has the window's title already, so this is for the eye alone.
class DialogHeading : public QWidget
{
public:
    DialogHeading(QDialog &dialog, const char *iconName)
        : QWidget(&dialog)
        , m_icon(QLatin1StringView(iconName))
    {
        setFont(scaledFont(typeFont(Type::Heading), 1.1, QFont::Black));
        connect(&dialog, &QWidget::windowTitleChanged, this, qOverload<>(&QWidget::update));
    }

    [[nodiscard]] QSize sizeHint() const override { return {0, fontMetrics().height() + space::huge + headingTrim}; }

protected:
    /// Qt opens a dialog at two thirds of the screen at most, which large text would have to squeeze into.
    void showEvent(QShowEvent *event) override
    {
        QWidget *dialog = parentWidget();
        if (!event->spontaneous() && !dialog->testAttribute(Qt::WA_Resized)) {
            const int wanted = std::max(dialog->heightForWidth(dialog->width()), dialog->height());
            dialog->resize(dialog->width(), std::min(wanted, screen()->availableSize().height() * 9 / 10));
        }
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Colors own = colors(palette());
        const QRect band = rect().adjusted(space::large, 0, -space::large, -headingTrim);
        const int side = fontMetrics().height() + space::tiny;
        QPainter painter(this);
        painter.fillRect(rect(), own.band);
        painter.fillRect(0, band.height(), width(), headingTrim, own.trim);
        drawIcon(painter, QRect(band.left(), (band.height() - side) / 2, side, side), m_icon,
                 mixed(own.trim, own.onBand, 0.3F));
        const QRect words = band.adjusted(side + space::small, 0, 0, 0);
        painter.setPen(own.onBand);
        painter.drawText(words, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(window()->windowTitle(), Qt::ElideRight, words.width()));
    }

private:
    QString m_icon;
};

} // namespace

void addHeading(QDialog &dialog, const char *iconName)
{
    // The one place of a layout that lies outside its margins.
    dialog.layout()->setMenuBar(new DialogHeading(dialog, iconName));
    dialog.layout()->setContentsMargins(space::large, space::medium, space::large, space::medium);
    for (const auto *buttons : dialog.findChildren<QDialogButtonBox *>()) {
        if (QPushButton *ok = buttons->button(QDialogButtonBox::Ok)) {
            makePrimary(ok);
        }
    }
}

} // namespace gamenight
