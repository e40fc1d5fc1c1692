#pragma once

#include <QKeyEvent>
#include <QSpinBox>

#include <optional>

namespace gamenight::character {

/// The value of "23+150", "2*15" or "1,500", as this locale writes numbers. With a `base`, a sign at the start adds to
/// it or takes from it. Nothing if the text is no such sum.
[[nodiscard]] std::optional<double> readSum(QString text, const QLocale &locale, std::optional<double> base = {});

/// Says beside the box why its text was not taken.
void explainRefusedSum(const QAbstractSpinBox &box, const QString &lowest, const QString &highest);

/// A spin box that works out a sum. Qt's own drops each sign that it does not know and joins the digits around it, so
/// this one lets anything be typed, reads it once it is complete, and says so if it cannot.
template <typename Box, typename Value>
class Summing : public Box
{
public:
    explicit Summing(QWidget *parent = nullptr)
        : Box(parent)
    {
        Box::setKeyboardTracking(false);
    }

    QValidator::State validate(QString &text, int & /*position*/) const override
    {
        return read(text) ? QValidator::Acceptable : QValidator::Intermediate;
    }
    [[nodiscard]] Value valueFromText(const QString &text) const override { return read(text).value_or(Box::value()); }
    void fixup(QString & /*text*/) const override { explain(); }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        // Enter must not go on to close a dialog with the former value.
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !read(Box::text())) {
            explain();
        } else {
            Box::keyPressEvent(event);
        }
    }

private:
    [[nodiscard]] std::optional<Value> read(QString text) const
    {
        if (!text.isEmpty() && text == Box::specialValueText()) {
            return Box::minimum();
        }
        const auto base = Box::minimum() >= 0 ? std::optional<double>(Box::value()) : std::nullopt;
        const auto sum = readSum(text.remove(Box::prefix()).remove(Box::suffix()), Box::locale(), base);
        const bool fits = sum && *sum >= Box::minimum() && *sum <= Box::maximum() && static_cast<Value>(*sum) == *sum;
        return fits ? std::optional(static_cast<Value>(*sum)) : std::nullopt;
    }

    void explain() const
    {
        explainRefusedSum(*this, this->textFromValue(Box::minimum()), this->textFromValue(Box::maximum()));
    }
};

class SumBox : public Summing<QSpinBox, int>
{
public:
    using Summing::Summing;
};

/// Makes the box that has the focus in this widget's window hand in what was typed. A shortcut moves no focus.
void settleFocusedBox(const QWidget &widget);

} // namespace gamenight::character
