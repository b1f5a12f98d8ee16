package app.graft.ui.settings

import java.text.DecimalFormatSymbols
import java.text.NumberFormat

// Amounts, as the person's locale writes them.

/** More would not fit the Core's numbers exactly. */
private const val MOST_DIGITS = 15

internal fun dollarsInFigures(dollars: Double): String {
    val format = NumberFormat.getNumberInstance()
    format.minimumFractionDigits = 2
    format.maximumFractionDigits = 4
    return format.format(dollars)
}

internal fun tokensInFigures(tokens: ULong): String = NumberFormat.getIntegerInstance().format(tokens.toLong())

internal fun readDollars(text: String): Double? = readAmount(text)?.toDoubleOrNull()

internal fun readTokens(text: String): ULong? = readAmount(text)?.toULongOrNull()

/**
 * Gives plain digits, with a point before any fraction. `NumberFormat` would read a German "1.5" as 15, and some
 * keyboards have no comma; so a mark groups only where it stands between whole groups.
 */
private fun readAmount(text: String): String? {
    val symbols = DecimalFormatSymbols.getInstance()
    val typed = text.filterNot { it.isWhitespace() }.map { it.digitToIntOrNull()?.digitToChar() ?: it }.joinToString("")
    val mark = Regex.escape(symbols.groupingSeparator.toString())
    val groups = Regex("[1-9][0-9]{0,2}($mark[0-9]{2,3})*$mark[0-9]{3}")
    val isGrouped = groups.matches(typed.substringBefore(symbols.decimalSeparator))
    val ungrouped = if (isGrouped) typed.filter { it != symbols.groupingSeparator } else typed
    val plain = ungrouped.replace(symbols.decimalSeparator, '.')
    return plain.takeIf { Regex("[0-9]{0,$MOST_DIGITS}([.][0-9]*)?").matches(it) }
}
