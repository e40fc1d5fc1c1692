#include "character/view/widgets/sum_box.h"

#include "common/model/strings.h"
#include "common/view/announcement.h"
#include "common/view/plain_text.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QToolTip>

namespace gamenight::character {

namespace {

std::optional<double> readFactor(QString text, const QLocale &locale)
{
    // A French keypad types a point, and a French typist a plain space between thousands.
    text = text.trimmed().replace(u'.', locale.decimalPoint());
    if (locale.groupSeparator().trimmed().isEmpty()) {
        text.replace(u' ', locale.groupSeparator());
    }
    bool isNumber = false;
    const double value = locale.toDouble(text, &isNumber);
    return isNumber && !std::ranges::any_of(text, [](QChar sign) { return sign.isLetter(); }) ? std::optional(value)
                                                                                              : std::nullopt;
}

} // namespace

std::optional<double> readSum(QString text, const QLocale &locale, std::optional<double> base)
{
    static const QRegularExpression beforeSign(u"(?=[-+])"_s);
    static const QRegularExpression times(u"[*x×]"_s);
    text = text.trimmed().replace(u'−', u'-');
    if (text.isEmpty()) {
        return std::nullopt;
    }
    double sum = text.startsWith(u'+') || text.startsWith(u'-') ? base.value_or(0) : 0;
    for (const QString &term : text.split(beforeSign, Qt::SkipEmptyParts)) {
        double product = term.startsWith(u'-') ? -1 : 1;
        for (const QString &word : term.mid(term.startsWith(u'-') || term.startsWith(u'+') ? 1 : 0).split(times)) {
            const std::optional<double> factor = readFactor(word, locale);
            if (!factor) {
                return std::nullopt;
            }
            product *= *factor;
        }
        sum += product;
    }
    return sum;
}

void explainRefusedSum(const QAbstractSpinBox &box, const QString &lowest, const QString &highest)
{
    if (!box.isVisible()) {
        return;
    }
    const QString message =
        QCoreApplication::translate("SumBox", "“%1” was not taken. Type a number or a sum from %2 to %3.")
            .arg(box.text().trimmed(), lowest, highest);
    QToolTip::showText(box.mapToGlobal(box.rect().bottomLeft()), plainToolTip(message), box.window());
    announce(box.window(), message);
}

void settleFocusedBox(const QWidget &widget)
{
    if (auto *box = qobject_cast<QAbstractSpinBox *>(widget.window()->focusWidget())) {
        box->interpretText();
    }
}

} // namespace gamenight::character
